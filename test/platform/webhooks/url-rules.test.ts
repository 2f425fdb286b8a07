import assert from 'node:assert/strict';
import { test } from 'node:test';
import ipaddr from 'ipaddr.js';
import {
  literalAddress,
  refuseDestination,
} from '../../../src/platform/webhooks/destinations/url-rules.ts';

// The rules are a pure function: nothing here opens a socket.
const PUBLIC = '93.184.215.14';

function verdict(text, answers = [PUBLIC], trusted = []) {
  const url = new URL(text);
  const literal = literalAddress(url);
  return refuseDestination(
    url,
    literal ? [literal] : answers,
    trusted.map((range) => ipaddr.parseCIDR(range)),
  );
}

test('public https destinations on 443 and 8443 are accepted', () => {
  const urls = [
    'https://hooks.example.com/a?b',
    'https://hooks.example.com:443',
    'https://hooks.example.com:8443',
    `https://${PUBLIC}`,
    'https://[2606:4700:4700::1111]/',
  ];
  for (const url of urls) assert.equal(verdict(url), null, url);
});

test('each rule names its reason', () => {
  const expected = {
    'http://hooks.example.com': 'scheme',
    'ftp://hooks.example.com': 'scheme',
    'https://hooks.example.com:8080': 'port',
    'https://user:pass@hooks.example.com': 'credentials',
    'https://user@hooks.example.com': 'credentials',
    'https://localhost': 'internal_name',
    'https://LOCALHOST./': 'internal_name',
    'https://app.localhost': 'internal_name',
    'https://printer.local': 'internal_name',
    'https://metadata.google.internal': 'internal_name',
    'https://nas.lan': 'internal_name',
    'https://intranet': 'internal_name',
    'https://hooks.example.com./': 'internal_name',
  };
  for (const [url, reason] of Object.entries(expected)) assert.equal(verdict(url), reason, url);
  assert.equal(verdict('https://hooks.example.com', []), 'unresolvable');
});

test('an address that is not public is refused however it is spelled', () => {
  const hosts = `127.0.0.1 127.1 2130706433 0177.0.0.1 0x7f000001 0x7f.1 127.0.0.1. 0.0.0.0 10.0.0.1 172.16.0.1
    192.168.1.1 169.254.169.254 100.64.0.1 100.100.100.200 168.63.129.16 192.0.0.192 192.0.2.1 198.18.0.1 224.0.0.1
    240.0.0.1 255.255.255.255 [::] [::1] [::ffff:10.0.0.1] [::ffff:7f00:1] [::10.0.0.1] [64:ff9b::a00:1]
    [64:ff9b:1::a00:1] [2002:a00:1::] [2001::1] [2001:db8::1] [3fff::1] [fc00::1] [fd00:ec2::254] [fe80::1] [fec0::1] [ff02::1]`;
  for (const host of hosts.split(/\s+/))
    assert.equal(verdict(`https://${host}/`), 'private_address', host);
});

test('one private answer among public ones refuses the name', () => {
  assert.equal(verdict('https://hooks.example.com', [PUBLIC, '10.0.0.1']), 'private_address');
  assert.equal(
    verdict('https://hooks.example.com', [PUBLIC, '::ffff:169.254.169.254']),
    'private_address',
  );
});

test("the operator's ranges allow any port and plain HTTP, there only", () => {
  const trusted = ['10.1.0.0/16'];
  assert.equal(verdict('http://10.1.2.3:3000', [], trusted), null);
  assert.equal(verdict('http://erp.internal:3000', ['10.1.2.3'], trusted), null);
  assert.equal(verdict('https://10.2.0.1', [], trusted), 'private_address');
  assert.equal(verdict('http://hooks.example.com', ['10.1.2.3', PUBLIC], trusted), 'scheme');
  assert.equal(verdict('http://user:pass@10.1.2.3', [], trusted), 'credentials');
});
