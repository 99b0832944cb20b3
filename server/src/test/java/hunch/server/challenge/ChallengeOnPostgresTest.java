package hunch.server.challenge;

import hunch.server.testing.Storage;

class ChallengeOnPostgresTest extends ChallengeTest {
    @Override
    protected Storage storage() {
        return Storage.POSTGRESQL;
    }
}
