/** Reads the published sets of annotated reviews, and says how the built-in model is made from them. */
package hunch.analytics.corpus;
