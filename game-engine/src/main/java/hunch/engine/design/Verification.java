package hunch.engine.design;

/** Whether the players whose outputs check each other do the same task (section 4.3.3). */
public enum Verification {
    SYMMETRIC,
    ASYMMETRIC;

    public static Verification ofRoles(int roles) {
        return roles == 1 ? SYMMETRIC : ASYMMETRIC;
    }
}
