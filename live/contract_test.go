package live_test

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v3"

	"github.com/gpusim/gpusim/live"
)

var contract struct {
	sync.Mutex
	compiler *jsonschema.Compiler
}

func schemaAt(pointer string) (*jsonschema.Schema, error) {
	contract.Lock()
	defer contract.Unlock()
	if contract.compiler == nil {
		text, err := os.ReadFile("../docs/api-contracts/contracts.yaml")
		if err != nil {
			return nil, err
		}
		var document any
		if err := yaml.Unmarshal(text, &document); err != nil {
			return nil, err
		}
		contract.compiler = jsonschema.NewCompiler()
		if err := contract.compiler.AddResource("urn:contracts", document); err != nil {
			return nil, err
		}
	}
	return contract.compiler.Compile("urn:contracts#" + pointer)
}

// conforms holds JSON against the schema at a pointer into the contract.
func conforms(pointer string, text []byte) error {
	schema, err := schemaAt(pointer)
	if err != nil {
		return err
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		return err
	}
	return schema.Validate(value)
}

// get takes headers as names and values in turn.
func (s *site) get(path string, headers ...string) (status int, header http.Header, body string) {
	s.t.Helper()
	request, err := http.NewRequestWithContext(s.t.Context(), http.MethodGet, s.url+path, nil)
	check(s.t, err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := s.http.Do(request)
	check(s.t, err)
	defer response.Body.Close()
	if response.StatusCode == http.StatusSwitchingProtocols {
		return response.StatusCode, response.Header, ""
	}
	text, err := io.ReadAll(response.Body)
	check(s.t, err)
	return response.StatusCode, response.Header, string(text)
}

func TestRoutesKeepTheContract(t *testing.T) {
	s := serve(t, live.Options{})
	for path, mediaType := range map[string]string{
		"/api/v1/health": "application/json", "/api/v1/live/assets": "application/json",
		"/api/v1/live/catalog": "application/json", "/live": "text/html",
		"/live/app.js": "text/javascript", "/live/app.css": "text/css",
	} {
		status, header, body := s.get(path)
		if status != http.StatusOK || !strings.HasPrefix(header.Get("Content-Type"), mediaType) || body == "" {
			t.Errorf("%s: got %d, %v", path, status, header)
		}
		if mediaType == "application/json" {
			pointer := fmt.Sprintf("/paths/%s/get/responses/200/content/application~1json/schema", strings.ReplaceAll(path, "/", "~1"))
			check(t, conforms(pointer, []byte(body)))
		}
	}
	if status, header, _ := s.get("/?token=a"); status != http.StatusFound || header.Get("Location") != "/live?token=a" {
		t.Errorf("/: got %d, %v", status, header)
	}
	if status, _, _ := s.get("/api/v1/live"); status != http.StatusUpgradeRequired {
		t.Errorf("a plain request for the WebSocket got %d", status)
	}
}

func TestTheContractRefusesAlteredFrames(t *testing.T) {
	c := serve(t, live.Options{}).configured(oneCube).send(`{"type": "start"}`)
	text := string(c.expect("frame").raw)
	for _, change := range [][2]string{
		{`,"is_environment":false`, ``},
		{`"frame_id":0`, `"frame_id":0,"extra":1`},
		{`"z":0},"is_environment":true`, `"z":1e-9},"is_environment":true`},
	} {
		if conforms("/components/schemas/ServerMessage", []byte(strings.Replace(text, change[0], change[1], 1))) == nil {
			t.Errorf("%s passes with %q", text, change)
		}
	}
}
