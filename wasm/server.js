// A static host has no rooms. `busbar serve` answers for this file itself, and says that it has.
globalThis.busbarServer = false;
