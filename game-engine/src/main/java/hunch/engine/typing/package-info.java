/** What the games in which players type have in common. */
package hunch.engine.typing;
