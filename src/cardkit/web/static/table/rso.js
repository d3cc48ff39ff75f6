// The table of RSO.

export { mount } from "./plain.js";
