/** Just enough of a neural-network library to train and run the miner on the JVM alone. It knows nothing of text. */
package hunch.analytics.neural;
