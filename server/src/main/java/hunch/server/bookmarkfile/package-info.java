/** Bookmarks as browsers and bookmark sites write them. */
package hunch.server.bookmarkfile;
