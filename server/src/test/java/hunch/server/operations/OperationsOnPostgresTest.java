package hunch.server.operations;

import hunch.server.testing.Storage;

class OperationsOnPostgresTest extends OperationsTest {
    @Override
    protected Storage storage() {
        return Storage.POSTGRESQL;
    }
}
