/** The product features that reviews talk about (Chan 2009, section 2.1.1, after Hu and Liu 2004). */
package hunch.analytics.feature;
