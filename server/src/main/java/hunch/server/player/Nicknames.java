package hunch.server.player;

import hunch.server.platform.Ids;
import java.util.List;

/** The name that a player starts with, so that joining takes one tap. */
public final class Nicknames {
    private static final List<String> MOODS = words("""
            Amber Bold Brave Breezy Bright Calm Candid Canny Cheery Clever Cosy Curious Dapper Daring Eager Fancy
            Gentle Glad Golden Hardy Jolly Keen Kind Lively Lucky Mellow Merry Nimble Plucky Polite Quick Quiet
            Rosy Sleek Snappy Spry Sunny Swift Wise Witty""");
    private static final List<String> ANIMALS = words("""
            Alpaca Badger Beaver Bison Crane Dingo Dolphin Falcon Ferret Finch Fox Gecko Hare Hedgehog Heron Ibis
            Jay Koala Lemur Llama Lynx Magpie Marmot Moose Newt Ocelot Orca Otter Owl Panda Pelican Puffin
            Quail Raven Robin Seal Tapir Toucan Walrus Wren""");

    private Nicknames() {}

    public static String of(Player player) {
        long drawn = Ids.of("name " + player.id());
        return player.simulated()
                ? "Simulated player"
                : MOODS.get((int) (drawn % MOODS.size())) + " "
                        + ANIMALS.get((int) (drawn / MOODS.size() % ANIMALS.size()));
    }

    private static List<String> words(String text) {
        return List.of(text.split("\\s+"));
    }
}
