package hunch.server.protocol;

/** How a room plays. */
public enum RoomForm {
    /** All in one match, the host too. */
    PARTY(12),
    /** Split into small matches, with a host who does not play. */
    CLASS(60);

    private final int mostPlayers;

    RoomForm(int mostPlayers) {
        this.mostPlayers = mostPlayers;
    }

    public int mostPlayers() {
        return mostPlayers;
    }
}
