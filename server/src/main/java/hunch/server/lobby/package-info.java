/** Finds each player a partner by chance, checks that both are there, and lets nobody wait. */
package hunch.server.lobby;
