/** The method of Chan (2009), chapter 3: feature-opinion association, a lexicon for each feature, and sentiment. */
package hunch.analytics.association;
