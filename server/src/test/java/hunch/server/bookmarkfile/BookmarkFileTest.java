package hunch.server.bookmarkfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hunch.server.input.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BookmarkFileTest {
    @TempDir
    Path folder;

    @Test
    void aBrowsersFoldersTagWhatHasNoTagsAndOnlyAPlainNoToPrivateShares() throws IOException {
        assertThat(read("b.html", """
                <DL><p><DT><H3 PERSONAL_TOOLBAR_FOLDER="true">Leiste</H3>
                <DL><p><DT><H3>Food</H3><DD>About the folder
                  <DL><p><DT><A HREF="https://a.example" ADD_DATE="1500000000123456">A &amp; a</A>
                  <DD>Its note
                  <dt><a href="https://b.example/" tags="x,y" private="0">B</a>
                  </DL><p>
                <DT><A HREF="place:sort=8" PRIVATE="maybe">C</A>
                </DL></DL>"""))
                .containsExactly(
                        new Bookmark(
                                "https://a.example/",
                                "A & a",
                                "Its note",
                                List.of("Food"),
                                Optional.empty(),
                                1_500_000_000_123L),
                        new Bookmark("https://b.example/", "B", "", List.of("x", "y"), Optional.of(true), 0),
                        new Bookmark("place:sort=8", "C", "", List.of(), Optional.of(false), 0));
    }

    @Test
    void pinboardDeliciousAndATableSayTheSameInTheirOwnWays() throws IOException {
        var expected = new Bookmark("https://a.example/", "A", "Note", List.of("x", "y"), Optional.of(false), 1_000);

        assertThat(read("p.json", """
                [{"href": "https://a.example/", "description": "A", "extended": "Note", "time": "1970-01-01T00:00:01Z", "shared": "no", "tags": "x y"}]""")).containsExactly(expected);
        assertThat(read("d.json", """
                [{"title": "A", "tags": ["x", "y", ""], "url": "https://a.example/", "description": "Note", "created": "1", "private": "1"}]""")).containsExactly(expected);
        assertThat(read("t.csv", "My links\nTitle;URL;Tags;Note;Private;Time\nA;https://a.example/;x, y;Note;yes;1\n"))
                .containsExactly(expected);
        assertThatThrownBy(() -> read("other.html", "<p>Hello</p>")).hasMessageContaining("holds no bookmarks");
    }

    private List<Bookmark> read(String name, String content) throws IOException {
        return BookmarkFile.read(TextFile.at(Files.writeString(folder.resolve(name), content)));
    }
}
