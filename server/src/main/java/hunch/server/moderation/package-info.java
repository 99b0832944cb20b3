/** Reports of players, and the researcher's answer to them. */
package hunch.server.moderation;
