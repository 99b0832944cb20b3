package hunch.engine.design;

/** How players' inputs and outputs relate, and so what it takes to win (section 4.3.2). */
public enum Structure {
    OUTPUT_AGREEMENT,
    INPUT_AGREEMENT,
    INVERSION,
    OUTPUT_OPTIMISATION;

    boolean isAgreement() {
        return this == OUTPUT_AGREEMENT || this == INPUT_AGREEMENT;
    }
}
