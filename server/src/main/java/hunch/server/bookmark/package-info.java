/** Players' bookmarks, whom they follow, and what is recommended to them. */
package hunch.server.bookmark;
