package hunch.server.player;

import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Names are drawn, not typed: joining takes one tap, and partners cannot signal to each other through them. */
final class Nicknames {
    private static final List<String> MOODS = words("""
            Amber Bold Brave Breezy Bright Calm Candid Canny Cheery Clever Cosy Curious Dapper Daring Eager Fancy
            Gentle Glad Golden Hardy Jolly Keen Kind Lively Lucky Mellow Merry Nimble Plucky Polite Quick Quiet
            Rosy Sleek Snappy Spry Sunny Swift Wise Witty""");
    private static final List<String> ANIMALS = words("""
            Alpaca Badger Beaver Bison Crane Dingo Dolphin Falcon Ferret Finch Fox Gecko Hare Hedgehog Heron Ibis
            Jay Koala Lemur Llama Lynx Magpie Marmot Moose Newt Ocelot Orca Otter Owl Panda Pelican Puffin
            Quail Raven Robin Seal Tapir Toucan Walrus Wren""");

    private Nicknames() {}

    static String draw() {
        var random = ThreadLocalRandom.current();
        return MOODS.get(random.nextInt(MOODS.size())) + " " + ANIMALS.get(random.nextInt(ANIMALS.size()));
    }

    private static List<String> words(String text) {
        return List.of(text.split("\\s+"));
    }
}
