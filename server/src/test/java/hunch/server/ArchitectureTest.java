package hunch.server;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Instant;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses HUNCH = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("hunch");

    @Test
    void theEngineHasNoLibraryClockThreadOrInputAndOutput() {
        classes()
                .that()
                .resideInAPackage("hunch.engine..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "hunch.engine..",
                        "java.lang..",
                        "java.util",
                        "java.util.function",
                        "java.util.regex",
                        "java.util.stream",
                        "java.text",
                        "java.time")
                .check(HUNCH);
        noClasses()
                .that()
                .resideInAPackage("hunch.engine..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(System.class, Thread.class, Instant.class, java.time.Clock.class)
                .orShould()
                .callConstructor(Random.class)
                .orShould()
                .callMethod(Math.class, "random")
                .check(HUNCH);
    }

    @Test
    void analyticsKnowsNothingOfTheEngineJsonSqlOrTheServer() {
        noClasses()
                .that()
                .resideInAPackage("hunch.analytics..")
                .should()
                .dependOnClassesThat(resideInAnyPackage(
                        "hunch.engine..", "hunch.server..", "com.fasterxml..", "java.sql..", "io.vertx.."))
                .check(HUNCH);
    }

    @Test
    void roomsStorageAndTheProtocolKnowNoParticularGame() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "..server.match",
                        "..server.room",
                        "..server.lobby",
                        "..server.socket",
                        "..server.protocol",
                        "..server.problem",
                        "..server.storage")
                .should()
                .dependOnClassesThat(resideInAnyPackage(
                        "hunch.engine.opinionmatch", "hunch.engine.featureguess", "hunch.engine.structure"))
                .check(HUNCH);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("hunch.(*).(*)..").should().beFreeOfCycles().check(HUNCH);
    }
}
