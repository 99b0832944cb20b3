/** What a crowd's answers come to: the likeliest label of each task, how reliable each worker is, and how far they agree. */
package hunch.analytics.agreement;
