package hunch.server.challenge;

import java.time.LocalDate;

/** What anyone may know of a challenge. The dates are UTC's, and it is open on both. */
public record Billing(
        String key, boolean daily, String title, String opens, String closes, boolean open, int features) {
    static Billing of(Challenge challenge, LocalDate today) {
        return new Billing(
                challenge.key(),
                challenge.isDaily(),
                challenge.title(),
                challenge.opens().toString(),
                challenge.closes().toString(),
                challenge.isOpen(today),
                challenge.features());
    }
}
