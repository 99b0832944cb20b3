/** BuyOrNot, which labels posts for purchase intent. */
package hunch.engine.buyornot;
