/** The loop: a study is mined in the background, and what its players agree on corrects and retrains its miner. */
package hunch.server.mining;
