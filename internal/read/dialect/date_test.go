package dialect

import "testing"

func TestADateIsReadAndWrittenInOneLayout(t *testing.T) {
	for _, c := range []struct{ written, day, rewritten string }{
		{"2031-04-27", "2031-04-27", "2032-09-03"},
		{"2031-4-27", "2031-04-27", "2032-9-3"},
		{"2031/04/27", "2031-04-27", "2032/09/03"},
		{"2031.04.27", "2031-04-27", "2032.09.03"},
		{"02.04.2031", "2031-04-02", "03.09.2032"},
		{"2.4.2031", "2031-04-02", "3.9.2032"},
		{"27/04/2031", "2031-04-27", "03/09/2032"},
		{"4/27/2031", "2031-04-27", "9/3/2032"},
		{"2-Apr-2031", "2031-04-02", "3-Sep-2032"},
		{"02 Apr 2031", "2031-04-02", "03 Sep 2032"},
		{"27. April 2031", "2031-04-27", "3. September 2032"},
		{"May 27, 2031", "2031-05-27", "September 3, 2032"},
		{"Apr. 27th, 2031", "2031-04-27", "Sep. 3rd, 2032"},
		{"27 APR 2031", "2031-04-27", "3 SEP 2032"},
		{"Sun, 27 Apr 2031", "2031-04-27", "Fri, 3 Sep 2032"},
		{"Sunday, April 27, 2031", "2031-04-27", "Friday, September 3, 2032"},
		// These layouts read two ways, so the new day keeps its own.
		{"02/04/2031", "", "2032-09-03"},
		{"04/04/2031", "2031-04-04", "2032-09-03"},
	} {
		title := "Ferry (" + c.written + ")"
		d, ok := FindDate(title)
		if !ok || title[d.Start:d.End] != c.written || d.Day != c.day {
			t.Errorf("%s: found %v, %+v", c.written, ok, d)
		} else if got := d.Write("2032-09-03"); got != c.rewritten {
			t.Errorf("%s: wrote %q, want %q", c.written, got, c.rewritten)
		}
	}
}

func TestWhatIsNoDate(t *testing.T) {
	for _, text := range []string{"2031-13-40", "6.1.7601", "3.1.2.2031", "Build 12 2031", "13/13/2031", "2031"} {
		if d, ok := FindDate(text); ok {
			t.Errorf("%s: found %+v", text, d)
		}
	}
	if d, ok := FindDateBeside("2031.04.02-rc.1 - 2031.04.05", "2031.04.02-rc.1"); !ok || d.Day != "2031-04-05" {
		t.Errorf("beside a calendar version: found %v, %+v", ok, d)
	}
}

func TestADateTakesItsJointAlong(t *testing.T) {
	for heading, want := range map[string]string{
		"[2.0.0] - 2031-04-27":           "[2.0.0]",
		"2.0.0 (April 27, 2031) Squall":  "2.0.0 Squall",
		"2.0.0 _(released 2031-04-27)_":  "2.0.0",
		"2.0.0, released on 27 Apr 2031": "2.0.0",
		"2.0.0 (2031-04-27, beta)":       "2.0.0 (, beta)",
	} {
		d, _ := FindDate(heading)
		if start, end := d.WithJoint(heading); heading[:start]+heading[end:] != want {
			t.Errorf("%s: leaves %q", heading, heading[:start]+heading[end:])
		}
	}
}
