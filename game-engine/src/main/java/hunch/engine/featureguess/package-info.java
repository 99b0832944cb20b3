/** FeatureGuess, the inversion game (Chan 2009, section 4.5.2). */
package hunch.engine.featureguess;
