/** The default miner: a span model, trained and run in Java, on top of a frozen sentence encoder. */
package hunch.analytics.learned;
