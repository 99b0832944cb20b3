/** The player's WebSocket: its limits, its greeting, and the way from a message to the player's place. */
package hunch.server.socket;
