/** Rooms: people who know each other and meet by a code, as a party or as a class. */
package hunch.server.room;
