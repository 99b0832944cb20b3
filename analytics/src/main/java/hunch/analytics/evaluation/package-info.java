/** Scores a miner against texts that people annotated. */
package hunch.analytics.evaluation;
