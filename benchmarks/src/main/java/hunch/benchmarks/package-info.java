/** Each class measures one table of the docs, and prints it in Markdown. */
package hunch.benchmarks;
