package hunch.analytics.learned;

import hunch.analytics.neural.Tape;

/** Something for the network to get right. */
interface Lesson {
    /** How many words it reads. */
    int size();

    /** Reads it, and puts losses on the network's scores. */
    void judge(Tape tape, Network network);
}
