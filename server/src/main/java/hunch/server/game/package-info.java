/** What the server adds to each game of the engine: the stored form of its problems, and its house player. */
package hunch.server.game;
