/** The four game structures of Chan (2009), section 4.3.2, each written once for any kind of answer. */
package hunch.engine.structure;
