// The table of Rakutan.

export { mount } from "./plain.js";
