/** How far a study's players and answers can be trusted. */
package hunch.server.quality;
