/** What a player may ask of the server about themselves: to see their data, and to erase it. */
package hunch.server.privacy;
