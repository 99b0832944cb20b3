/** What an operator, and their machines, see and do: the dashboard, health, metrics, the audit trail and backups. */
package hunch.server.operations;
