/** What a study's votes come to: its exports, and the harvest page. All of it is worked out when asked for. */
package hunch.server.harvest;
