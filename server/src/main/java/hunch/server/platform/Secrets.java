package hunch.server.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.stream.Collectors;

/** Unguessable strings. Only their hashes are stored, so a copy of the database signs nobody in. */
public final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();

    private static final String CONSONANTS = "BCDFGHJLMNPQRSTVWXZ";

    private Secrets() {}

    public static String create(int bytes) {
        byte[] secret = new byte[bytes];
        RANDOM.nextBytes(secret);
        return HexFormat.of().formatHex(secret);
    }

    public static String create() {
        return create(24);
    }

    /** For people to read out and type. With no vowels, they spell no word. */
    public static String letters(int count) {
        return RANDOM.ints(count, 0, CONSONANTS.length())
                .mapToObj(index -> CONSONANTS.substring(index, index + 1))
                .collect(Collectors.joining());
    }

    public static String hash(String secret) {
        return HexFormat.of().formatHex(sha256().digest(secret.getBytes(UTF_8)));
    }

    public static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
