/** Operators' and researchers' accounts, and the sessions and tokens that stand for them. Players need none. */
package hunch.server.account;
