/** The daily challenge and competitions: FeatureGuess played alone, by everyone on the same features. */
package hunch.server.challenge;
