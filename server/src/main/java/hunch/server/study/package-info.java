/** Studies: who owns them, what was imported into them, and how players find them. */
package hunch.server.study;
