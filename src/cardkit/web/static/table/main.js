// The page of a seat or an onlooker. It connects, and hands each state to the game's table.

import { byId } from "../shared/dom.js";
import { Connection } from "./connection.js";

const ticket = { id: location.pathname.split("/")[2], token: location.hash.slice(1) };
const connection = await Connection.open(ticket);
const following = connection.follow();
const { mount } = await import(`./${connection.state.kind}.js`);
const show = await mount(byId("table"), connection);
show({ ...connection.state, first_event: 0 });
connection.addEventListener("state", () => show(connection.state));
await following;
