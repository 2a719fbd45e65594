package script

import (
	"slices"
	"testing"
)

func TestFormsOfOneWordShareAStem(t *testing.T) {
	seen := map[string]string{}
	for _, forms := range [][]string{
		{"книга", "книгу", "книгой"}, {"ёлка", "елки"}, {"новый", "новой"}, {"муж"},
		{"مدرسة", "المدرسة", "بالمدرسة", "مَدْرَسَة"}, {"أستاذ", "الاستاذ"}, {"كتاب", "الكتاب"},
	} {
		want, _ := Stem(forms[0])
		for _, form := range forms {
			if got, ok := Stem(form); !ok || got != want || seen[got] != "" {
				t.Errorf("%s gives %q, %s gives %q, and so does %q", form, got, forms[0], want, seen[got])
			}
		}
		seen[want] = forms[0]
	}
	for _, word := range []string{"", "running", "école", "猫"} {
		if got, ok := Stem(word); ok {
			t.Errorf("%q gives %q", word, got)
		}
	}
}

func TestPieces(t *testing.T) {
	for run, want := range map[string][]string{"plain": nil, "猫": {"猫"}, "猫のタマ": {"猫", "猫の", "のタ", "タマ"}, "开bmw车": {"开", "车", "bmw"}} {
		if got := Pieces(run); !slices.Equal(got, want) {
			t.Errorf("%s gives %q, want %q", run, got, want)
		}
	}
}
