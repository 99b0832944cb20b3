/** The messages of the player's socket, as docs/protocol.md describes them. */
package hunch.server.protocol;
