package hunch.server.storage;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;

/** For the statements that every segment runs, which take half as long without Jdbi's binding. */
public final class Sql {
    private Sql() {}

    /** Takes numbers, strings and booleans, and returns how many rows changed. */
    public static int update(Handle handle, String sql, Object... values) {
        try (var statement = prepared(handle, sql, values)) {
            return statement.executeUpdate();
        } catch (SQLException e) {
            throw new UnableToExecuteStatementException(e, null);
        }
    }

    public static boolean exists(Handle handle, String sql, Object... values) {
        try (var statement = prepared(handle, sql, values);
                var rows = statement.executeQuery()) {
            return rows.next();
        } catch (SQLException e) {
            throw new UnableToExecuteStatementException(e, null);
        }
    }

    private static PreparedStatement prepared(Handle handle, String sql, Object... values) throws SQLException {
        var statement = handle.getConnection().prepareStatement(sql);
        for (int at = 0; at < values.length; at++) {
            statement.setObject(at + 1, values[at]);
        }
        return statement;
    }
}
