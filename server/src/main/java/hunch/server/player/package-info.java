/** Guests: who they are, and where each is just now. */
package hunch.server.player;
