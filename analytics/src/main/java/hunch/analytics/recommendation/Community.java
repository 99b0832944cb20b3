package hunch.analytics.recommendation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Who saved what with which tags, and who follows whom (section 5.2.1). Anything in it may be recommended to anyone. */
public final class Community {
    /** Takes rows in any order. Several for one user and item are one save, with all their tags. */
    public static final class Builder {
        private final Names users = new Names();
        private final Names items = new Names();
        private final Names terms = new Names();
        private final List<String> titles = new ArrayList<>();
        private final Pairs saves = new Pairs();
        private final Sparse.Writer rowTags = new Sparse.Writer();
        private final Pairs follows = new Pairs();
        private final Pairs playedTags = new Pairs();
        private final BitSet offered = new BitSet();

        public Builder save(String user, Save save) {
            saves.add(users.add(user), item(save));
            for (String tag : save.tags()) {
                if (!tag.isBlank()) {
                    rowTags.add(terms.add(Save.plain(tag)), 1);
                }
            }
            rowTags.endRow();
            return this;
        }

        public Builder follow(String user, String followed) {
            int follower = users.add(user);
            if (!user.equals(followed)) {
                follows.add(follower, users.add(followed));
            }
            return this;
        }

        /** Tags that belong to a page and to no user. Unless it is {@code offered}, only a save gets it recommended. */
        public Builder describe(Save page, boolean isOffered) {
            int item = isOffered ? item(page) : item(new Save(page.item(), "", List.of()));
            page.tags().forEach(tag -> playedTags.add(item, terms.add(Save.plain(tag))));
            if (isOffered) {
                offered.set(item);
            }
            return this;
        }

        /** The builder cannot be used again. */
        public Community build() {
            var titleWords = new Sparse.Writer();
            for (String title : titles) {
                TitleWords.forEach(title, word -> titleWords.add(terms.add(word), 1));
                titleWords.endRow();
            }
            var rowsOfUser = saves.positionsByFirst(users.size());
            var tagsOfRow = rowTags.toMatrix(terms.size());
            var saved = new Sparse.Writer();
            var saveTags = new Sparse.Writer();
            var tags = new Sums(terms.size());
            for (int user = 0; user < users.size(); user++) {
                long[] byItem = Arrays.stream(rowsOfUser.columnsOf(user))
                        .mapToLong(row -> (long) saves.second(row) << 32 | row)
                        .sorted()
                        .toArray();
                for (int at = 0; at < byItem.length; at++) {
                    tagsOfRow.addRowTo(tags, (int) byItem[at], 1);
                    if (at + 1 == byItem.length || byItem[at + 1] >> 32 != byItem[at] >> 32) {
                        saved.add((int) (byItem[at] >> 32), 1);
                        saveTags.addRow(tags);
                    }
                }
                saved.endRow();
            }
            var catalogue = new Catalogue(
                    users,
                    items,
                    terms,
                    titles,
                    titleWords.toMatrix(terms.size()),
                    playedTags.counted(items.size(), terms.size()),
                    follows.counted(users.size(), users.size()),
                    offered);
            return new Community(
                    catalogue,
                    saved.toMatrix(items.size()),
                    saveTags.toMatrix(terms.size()).reweighed((_, _, _) -> 1));
        }

        /** An item keeps the first title that it is given. */
        private int item(Save save) {
            int item = items.add(save.item());
            if (item == titles.size()) {
                titles.add(save.title());
            } else if (titles.get(item).isEmpty()) {
                titles.set(item, save.title());
            }
            return item;
        }
    }

    /** All that stays when saves are held out. Tags and the words of titles are both terms. */
    record Catalogue(
            Names users,
            Names items,
            Names terms,
            List<String> titles,
            Sparse titleWords,
            Sparse playedTags,
            Sparse follows,
            BitSet offered) {}

    private final Catalogue catalogue;
    private final Sparse saved;
    private final Sparse saveTags;

    private Community(Catalogue catalogue, Sparse saved, Sparse saveTags) {
        this.catalogue = catalogue;
        this.saved = saved;
        this.saveTags = saveTags;
    }

    /** In the order in which they first came. */
    public List<String> users() {
        return catalogue.users().all();
    }

    public int saves() {
        return saved.entries();
    }

    public String titleOf(String item) {
        int number = catalogue.items().numberOf(item);
        return number == Names.UNKNOWN ? "" : catalogue.titles().get(number);
    }

    Catalogue catalogue() {
        return catalogue;
    }

    /** Users by items, in order of item. An entry's position is the number of its save. */
    Sparse saved() {
        return saved;
    }

    /** Saves by terms. */
    Sparse saveTags() {
        return saveTags;
    }

    /** The user-tag matrix (section 5.3.5). */
    Sparse userTags() {
        return Sparse.of(saved.height(), saveTags.width(), (sums, user) -> {
            for (int save = saved.start(user); save < saved.end(user); save++) {
                saveTags.addRowTo(sums, save, 1);
            }
        });
    }

    /** The website-tag matrix (section 5.3.6), with the tags that were accepted in play. */
    Sparse itemTags() {
        var items = new Pairs();
        for (int save = 0; save < saves(); save++) {
            items.add(saved.column(save), save);
        }
        var savesOfItem = items.positionsByFirst(saved.width());
        return Sparse.of(saved.width(), saveTags.width(), (sums, item) -> {
            catalogue.playedTags().addRowTo(sums, item, 1);
            for (int at = savesOfItem.start(item); at < savesOfItem.end(item); at++) {
                saveTags.addRowTo(sums, savesOfItem.column(at), 1);
            }
        });
    }

    /** Without these saves or their tags. */
    Community without(BitSet hidden) {
        var kept = new Sparse.Writer();
        var keptTags = new Sparse.Writer();
        for (int user = 0; user < saved.height(); user++) {
            for (int save = saved.start(user); save < saved.end(user); save++) {
                if (!hidden.get(save)) {
                    kept.add(saved.column(save), 1);
                    for (int at = saveTags.start(save); at < saveTags.end(save); at++) {
                        keptTags.add(saveTags.column(at), 1);
                    }
                    keptTags.endRow();
                }
            }
            kept.endRow();
        }
        return new Community(catalogue, kept.toMatrix(saved.width()), keptTags.toMatrix(saveTags.width()));
    }
}
