/** How Chan (2009) classifies social games (section 4.3), and the guideline for choosing one (section 4.4). */
package hunch.engine.design;
