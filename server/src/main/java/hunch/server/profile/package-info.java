/** What a player has to come back for: points, levels, streaks, bests, leaderboards, and what their play has taught. */
package hunch.server.profile;
