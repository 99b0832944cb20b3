/** What many opinions come to: the features that people talk of, and what they say of each. */
package hunch.analytics.summary;
