package hunch.engine.design;

import static org.assertj.core.api.Assertions.assertThat;

import hunch.engine.design.Guideline.CheckedBy;
import hunch.engine.design.Guideline.Design;
import hunch.engine.design.Guideline.Information;
import hunch.engine.design.Guideline.Time;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class GuidelineTest {
    @Test
    void objectiveInformationFromTwoPlayersSuitsOutputAgreementOrInversion() {
        assertThat(Guideline.designs(Information.OBJECTIVE, false, 2, CheckedBy.PLAYERS))
                .containsExactly(
                        new Design(Structure.OUTPUT_AGREEMENT, Mechanism.COLLABORATIVE, Time.SYNCHRONOUS, false),
                        new Design(Structure.INVERSION, Mechanism.COLLABORATIVE, Time.SYNCHRONOUS, false));
    }

    @Test
    void guessesCheckedAgainstADatabaseMakeInversionCompetitiveAndAsynchronous() {
        assertThat(Guideline.designs(Information.SUBJECTIVE, false, 2, CheckedBy.DATABASE))
                .containsExactly(
                        new Design(Structure.INPUT_AGREEMENT, Mechanism.COLLABORATIVE, Time.SYNCHRONOUS, false),
                        new Design(Structure.INVERSION, Mechanism.COMPETITIVE, Time.ASYNCHRONOUS, false));
    }

    @Test
    void onePlayerFacesARecordingInAnInversionGame() {
        assertThat(Guideline.designs(Information.OBJECTIVE, false, 1, CheckedBy.PLAYERS))
                .containsExactly(
                        new Design(Structure.INVERSION, Mechanism.COLLABORATIVE, Time.EITHER, true),
                        new Design(Structure.INVERSION, Mechanism.HYBRID, Time.EITHER, true));
    }

    @Test
    void anOutputPatternFromManyPlayersNeedsAHybridOutputOptimisationGame() {
        assertThat(Guideline.designs(Information.SUBJECTIVE, true, 5, CheckedBy.PLAYERS))
                .containsExactly(new Design(Structure.OUTPUT_OPTIMISATION, Mechanism.HYBRID, Time.SYNCHRONOUS, false));
    }

    @Test
    void theTaxonomyAllowsExactlyTheRowsOfTable42() {
        List<String> allowed = new ArrayList<>();
        for (var structure : Structure.values()) {
            for (var verification : Verification.values()) {
                var mechanisms = Arrays.stream(Mechanism.values())
                        .filter(mechanism -> Taxonomy.objection(structure, verification, mechanism, 2)
                                .isEmpty())
                        .toList();
                if (!mechanisms.isEmpty()) {
                    allowed.add(structure + " " + verification + " " + mechanisms);
                }
            }
        }
        assertThat(allowed)
                .containsExactly(
                        "OUTPUT_AGREEMENT SYMMETRIC [COLLABORATIVE, HYBRID]",
                        "INPUT_AGREEMENT SYMMETRIC [COLLABORATIVE, HYBRID]",
                        "INVERSION ASYMMETRIC [COLLABORATIVE, COMPETITIVE, HYBRID]",
                        "OUTPUT_OPTIMISATION SYMMETRIC [COLLABORATIVE, COMPETITIVE, HYBRID]",
                        "OUTPUT_OPTIMISATION ASYMMETRIC [COLLABORATIVE, COMPETITIVE, HYBRID]");
    }
}
